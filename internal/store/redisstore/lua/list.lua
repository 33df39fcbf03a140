-- Lists room ARGV[1] as ARGV[2] for ARGV[3] milliseconds. Redis 7.0 cannot
-- expire a field, so each value starts with its own expiry, and the key lives
-- as long as its last entry.
local time = redis.call('TIME')
local expiry = time[1] * 1000 + math.floor(time[2] / 1000) + ARGV[3]
redis.call('HSET', KEYS[1], ARGV[1], string.format('%.0f ', expiry) .. ARGV[2])
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[3]) then
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
end
return 1
