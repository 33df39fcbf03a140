-- Returns a room's head, then each page's field and value; 0 for a missing room.
local fields = redis.call('HGETALL', KEYS[1])
if #fields == 0 then
  return 0
end
local reply = {''}
for i = 1, #fields, 2 do
  if fields[i] == 'head' then
    reply[1] = fields[i + 1]
  elseif string.sub(fields[i], 1, #'PAGE_PREFIX') == 'PAGE_PREFIX' then
    reply[#reply + 1] = fields[i]
    reply[#reply + 1] = fields[i + 1]
  end
end
return reply
