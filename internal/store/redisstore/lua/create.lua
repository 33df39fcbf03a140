-- Stores a new room. ARGV is that of commit.lua.
if redis.call('EXISTS', KEYS[1]) == 1 then
  return redis.pcall('HGET', KEYS[1], 'head') == ARGV[7] and 1 or 0
end
redis.call('HSET', KEYS[1], unpack(ARGV, 6, #ARGV - ARGV[5]))
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return 1
