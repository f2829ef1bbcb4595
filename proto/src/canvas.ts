export const canvasEvents = {}
