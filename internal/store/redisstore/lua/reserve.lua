-- Makes the key ARGV[1] bytes long for ARGV[2] milliseconds, and returns 1. If
-- Redis is over its limit, it deletes the key instead, and returns 0. A service
-- that only caps a value's size is not full, so any other refusal stays an error.
local reply = redis.pcall('SET', KEYS[1], string.rep(' ', tonumber(ARGV[1])), 'PX', ARGV[2])
if type(reply) == 'table' and reply.err then
  redis.call('DEL', KEYS[1])
  return string.find(reply.err, 'OOM') and 0 or reply
end
return 1
