-- Keeps ARGV[2], unless it is empty, as the tally of node ARGV[1], and gives the
-- tallies ARGV[3] milliseconds to live. Returns them all.
if ARGV[2] ~= '' then
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
end
return redis.call('HGETALL', KEYS[1])
