-- What the directory's scripts share. The directory is one hash, so that it
-- needs no command and no Cluster slot beyond those of a room.
--
-- Field "=CODE" holds an offer: "EXPIRY RANK GROUP LISTING". The other fields
-- link the codes into queues, so that nothing is ever searched or sorted. There
-- is a queue for each rank of each group, one for each rank of all rooms, and
-- one of all rooms by age. ">QUEUE CODE" names the next code and "<QUEUE CODE"
-- the previous one; the empty code stands for both ends.
local key = KEYS[1]
local anyGroup, byAge = '', 'age '

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function byRank(group, rank)
  return group .. '/' .. rank .. ' '
end

local function following(queue, code)
  return redis.call('HGET', key, '>' .. queue .. code) or ''
end

local function append(queue, code)
  local last = redis.call('HGET', key, '<' .. queue) or ''
  redis.call('HSET', key, '>' .. queue .. last, code, '<' .. queue .. code, last, '>' .. queue .. code, '', '<' .. queue, code)
end

local function unlink(queue, code)
  local links = redis.call('HMGET', key, '<' .. queue .. code, '>' .. queue .. code)
  local before, after = links[1] or '', links[2] or ''
  redis.call('HDEL', key, '<' .. queue .. code, '>' .. queue .. code)
  if before == after then
    redis.call('HDEL', key, '<' .. queue, '>' .. queue)
  else
    redis.call('HSET', key, '>' .. queue .. before, after, '<' .. queue .. after, before)
  end
end

-- Calls append or unlink for each queue that ranks an offer.
local function inRanks(change, code, offer)
  change(byRank(anyGroup, offer.rank), code)
  if offer.group ~= anyGroup then
    change(byRank(offer.group, offer.rank), code)
  end
end

-- Returns nil if the room has no offer that can be read.
local function read(code)
  local text = redis.call('HGET', key, '=' .. code) or ''
  local _, last, expiry, rank, group = string.find(text, '^(%d+) (%d+) (%x*) ')
  return last and {expired = tonumber(expiry) <= now, rank = rank, group = group, listing = string.sub(text, last + 1)}
end

local function remove(code, offer)
  redis.call('HDEL', key, '=' .. code)
  inRanks(unlink, code, offer)
  unlink(byAge, code)
end

