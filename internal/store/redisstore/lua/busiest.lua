-- Returns up to ARGV[2] listings of group ARGV[1], from the highest rank down.
-- It clears the expired offers that it meets, but only so many in one call,
-- since every room's commits wait while a script runs.
local wanted, mayClear = tonumber(ARGV[2]), 100
local fronts = {}
for rank = MAX_PLAYERS, 0, -1 do
  fronts[#fronts + 1] = '>' .. byRank(ARGV[1], rank)
end
local firsts = redis.call('HMGET', key, unpack(fronts))
local listings = {}
for i = 1, #fronts do
  local queue, code = string.sub(fronts[i], 2), firsts[i] or ''
  while code ~= '' and #listings < wanted and mayClear > 0 do
    local offer, after = read(code), following(queue, code)
    if not offer then
      return redis.error_reply('DAMAGED directory')
    elseif offer.expired then
      remove(code, offer)
      mayClear = mayClear - 1
    else
      listings[#listings + 1] = offer.listing
    end
    code = after
  end
end
return listings
