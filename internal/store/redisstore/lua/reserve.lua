-- Makes the key ARGV[1] bytes long for ARGV[2] milliseconds, and returns 1. If
-- Redis is over its limit, it deletes the key instead, and returns 0.
local reply = redis.pcall('SET', KEYS[1], string.rep(' ', ARGV[1]), 'PX', ARGV[2])
if reply.err then
  redis.call('DEL', KEYS[1])
  return 0
end
return 1
