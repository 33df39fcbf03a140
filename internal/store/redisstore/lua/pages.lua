-- Returns the field and the value of each of a room's pages, or 0 for a missing room.
local fields = redis.call('HGETALL', KEYS[1])
if #fields == 0 then
  return 0
end
local pages = {}
for i = 1, #fields, 2 do
  if string.sub(fields[i], 1, #'PAGE_PREFIX') == 'PAGE_PREFIX' then
    pages[#pages + 1] = fields[i]
    pages[#pages + 1] = fields[i + 1]
  end
end
return pages
