-- Returns the listings that stand, and drops the others.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local entries = redis.call('HGETALL', KEYS[1])
local listings = {}
for i = 1, #entries, 2 do
  local entry = entries[i + 1]
  local space = string.find(entry, ' ', 1, true)
  local expiry = space and tonumber(string.sub(entry, 1, space - 1))
  if expiry and expiry > now then
    listings[#listings + 1] = string.sub(entry, space + 1)
  else
    redis.call('HDEL', KEYS[1], entries[i])
  end
end
return listings
