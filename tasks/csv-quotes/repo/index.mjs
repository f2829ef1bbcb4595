export const parseLine = (line) => line.split(',')
