-- Enters an offer. ARGV: code, rank, group, listing, milliseconds to live.
local code, ttl = ARGV[1], tonumber(ARGV[5])
local old, new = read(code), {rank = ARGV[2], group = ARGV[3]}
redis.call('HSET', key, '=' .. code, string.format('%.0f ', now + ttl) .. new.rank .. ' ' .. new.group .. ' ' .. ARGV[4])
if redis.call('PTTL', key) < ttl then
  redis.call('PEXPIRE', key, ARGV[5])
end
if old then
  unlink(byAge, code)
end
append(byAge, code)
if not old or old.rank ~= new.rank or old.group ~= new.group then
  if old then
    inRanks(unlink, code, old)
  end
  inRanks(append, code, new)
end

-- A node that dies leaves its offers behind. Each new offer removes more than one
-- expired offer, so those cannot pile up.
for _ = 1, 2 do
  local oldest = following(byAge, '')
  local offer = read(oldest)
  if not offer then
    return redis.error_reply('DAMAGED directory')
  elseif not offer.expired then
    break
  end
  remove(oldest, offer)
end
return 1
