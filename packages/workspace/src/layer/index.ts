export { type Layer, layerOf, removeLayers } from './folders.ts'
export { HomeLayer, type Setting } from './home-layer.ts'
export { SYSTEM_PATH } from './system.ts'
