import { dshHomeInUse, type Home } from '@trisoul/home'
import { Problem, worded } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import { ROUTE_KEYS, routeFault, routeFaults, routeOf, type Settings } from '@trisoul/settings'

/** The routes of the DSH with that home. The catalogue behind them is large, so it loads only when asked for. */
export async function routesIn(dshHome: string): Promise<string[]> {
  const { providersOf, readHostSettings, routesOf } = await import('@trisoul/gateway/models')
  return routesOf(providersOf(readHostSettings(dshHome), process.env))
}

/** TriSoul's settings also serve the plugin in the user's own DSH, so they may name its routes too. */
export async function routesForSettings(home: Home): Promise<string[]> {
  // Another version's file may not be readable here.
  return [...(await routesIn(home.dsh)), ...(await routesIn(dshHomeInUse()).catch(() => []))]
}

/** One line for each saved `models.*` setting that names no route. */
export async function savedRouteFaults(home: Home, settings: Settings): Promise<string[]> {
  return ROUTE_KEYS.some((key) => settings[key]) ? routeFaults(settings, await routesForSettings(home)).map(worded) : []
}

/** Throws a Problem that gives the right names, unless TriSoul's DSH serves this route. */
export async function servedRoute(home: Home, typed: string): Promise<Route> {
  const fault = routeFault(typed.trim(), await routesIn(home.dsh))
  if (fault) throw new Problem(fault, 2)
  return routeOf(typed.trim()) as Route
}
