-- Keeps a lease for ARGV[1] milliseconds, and returns the time.
redis.call('SET', KEYS[1], '', 'PX', ARGV[1])
return redis.call('TIME')
