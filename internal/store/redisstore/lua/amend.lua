-- Amends one network's entries, and returns their sum, which is kept in the field ''.
--
-- ARGV: the key's lifetime, then for each amendment a room's code, the bytes to
-- add, and the bytes that the entry must have, or 0 for any.
local function read(field)
  return tonumber(redis.call('HGET', KEYS[1], field)) or 0
end

local function write(field, bytes)
  if bytes > 0 then
    redis.call('HSET', KEYS[1], field, string.format('%d', bytes))
  else
    redis.call('HDEL', KEYS[1], field)
  end
end

local total = read('')
for i = 2, #ARGV, 3 do
  local before, required = read(ARGV[i]), tonumber(ARGV[i + 2])
  if required == 0 or required == before then
    local after = math.max(before + tonumber(ARGV[i + 1]), 0)
    total = total + after - before
    write(ARGV[i], after)
  end
end
if #ARGV > 1 then
  write('', total)
end
redis.call('PEXPIRE', KEYS[1], ARGV[1])
return total
