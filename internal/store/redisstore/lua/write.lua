-- What create.lua and commit.lua share.
--
-- ARGV: since, parent, lifetime (0 to keep the expiry), channel (empty for no
-- notice), the number of fields to drop, then fields with their values (head and
-- commit first), then the fields to drop.
local lastValue = #ARGV - ARGV[5]

-- Lua can unpack only a few thousand values at once.
local function setFields()
  for first = 6, lastValue, 1000 do
    redis.call('HSET', KEYS[1], unpack(ARGV, first, math.min(first + 999, lastValue)))
  end
end

