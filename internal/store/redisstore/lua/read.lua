-- Returns 0 for a missing room, or else its head, its commit and the ring's
-- slots from the latest event back to seq ARGV[1].
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
local latest = tonumber(string.sub(redis.call('HGET', KEYS[1], 'head') or '', 9)) or 0
local fields = {'head', 'commit'}
for back = 0, RING_SIZE - 1 do
  if latest - back < math.max(tonumber(ARGV[1]), 0) then
    break
  end
  fields[back + 3] = tostring((latest - back) % RING_SIZE)
end
return redis.call('HMGET', KEYS[1], unpack(fields))
