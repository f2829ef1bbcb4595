// What DSH's page loads. The gateway serves the views themselves, from gateway/web.
window.__ModuleLoader__.load({
  id: 'trisoul',
  factory: (require) => ({
    inject: ['slots', 'locale', 'connection'],
    async apply(ctx) {
      // They are missing until TriSoul has been started once, and DSH's page must open all the same.
      const views = await import('/trisoul-views.js').catch(() => undefined)
      views?.default(require).apply(ctx)
    },
  }),
})
