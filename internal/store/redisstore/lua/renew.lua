-- Keeps a lease for ARGV[1] milliseconds, and returns the time. A probe adds
-- an ARGV[2], only to make the command large.
redis.call('SET', KEYS[1], '', 'PX', ARGV[1])
return redis.call('TIME')
