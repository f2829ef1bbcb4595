export const mapLimit = (items, _limit, work) => Promise.all(items.map((item) => work(item)))
