-- Stores a new room and returns 1, or returns 0 if the code is taken.
if redis.call('EXISTS', KEYS[1]) == 1 then
  return redis.pcall('HGET', KEYS[1], 'head') == ARGV[7] and 1 or 0
end
setFields()
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return 1
