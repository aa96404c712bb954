// Each script touches only the keys that it is given, so Upstash need lock no others.

/** The nonces of a key's latest writes, newest first. The newest is the key's version. */
export const WRITES_FIELD = '_writes';
export const NONCE_LENGTH = 10;
const NONCES_KEPT = 40;
/** Lua's `unpack` fails near 8,000 values. */
const VALUES_A_CALL = 2000;

// Finding its own nonce, the script knows that this write has been applied and only its reply was lost.
// After the first three arguments, each key has its life, the fields to remove, one to add to, a number, and that many to set.
export const COMPARE_AND_SET = `
local version, nonce, replace, at = ARGV[1], ARGV[2], ARGV[3], 4
local writes = redis.call('HGET', KEYS[1], '${WRITES_FIELD}') or ''
if string.find(writes, nonce, 1, true) then return 1 end
if string.sub(writes, 1, ${NONCE_LENGTH}) ~= version then return 0 end
if replace == '1' then redis.call('DEL', KEYS[1]) end
for nth, key in ipairs(KEYS) do
  local ttl, removed, first, last = ARGV[at], {}, at + 4, at + 3 + tonumber(ARGV[at + 3])
  for name in string.gmatch(ARGV[at + 1], '%S+') do removed[#removed + 1] = name end
  if nth == 1 then
    local cut = math.min(last, first + ${VALUES_A_CALL - 1})
    redis.call('HSET', key, '${WRITES_FIELD}', string.sub(nonce .. writes, 1, ${NONCE_LENGTH * NONCES_KEPT}), unpack(ARGV, first, cut))
    for from = cut + 1, last, ${VALUES_A_CALL} do redis.call('HSET', key, unpack(ARGV, from, math.min(last, from + ${VALUES_A_CALL - 1}))) end
    if ttl == '' then redis.call('PERSIST', key) else redis.call('EXPIRE', key, ttl) end
  else
    local added = last >= first and redis.pcall('HSET', key, unpack(ARGV, first, last))
    if ARGV[at + 2] ~= '' and redis.pcall('HINCRBY', key, ARGV[at + 2], 1) ~= 1 then added = 0 end
    if ttl ~= '' and added ~= 0 then redis.pcall('EXPIRE', key, ttl) end
  end
  if #removed > 0 then redis.pcall('HDEL', key, unpack(removed)) end
  at = last + 1
end
return 1`;

export const COUNT = `
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return count`;

export const READ_MANY = `
local replies = {}
for at, key in ipairs(KEYS) do
  local names = {}
  for name in string.gmatch(ARGV[at], '%S+') do names[#names + 1] = name end
  replies[at] = #names > 0 and redis.call('HMGET', key, unpack(names)) or redis.call('HGETALL', key)
end
return replies`;

export const DUMP = `
local replies = {}
for at, key in ipairs(KEYS) do
  replies[at] = { redis.call('TTL', key), redis.call('HGETALL', key) }
end
return replies`;
