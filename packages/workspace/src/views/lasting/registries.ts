// The one list of where a view may download from. Where a registry takes uploads at another host, that is left out.

const REGISTRIES = {
  npm: 'registry.npmjs.org registry.npmjs.com registry.yarnpkg.com repo.yarnpkg.com npm.jsr.io',
  // Native addons are built against the headers there.
  node: 'nodejs.org',
  python: 'pypi.org pypi.python.org files.pythonhosted.org download.pytorch.org',
  conda: 'conda.anaconda.org repo.anaconda.com',
  rust: 'index.crates.io static.crates.io static.rust-lang.org',
  go: 'proxy.golang.org sum.golang.org',
  maven: 'repo.maven.apache.org repo1.maven.org maven.google.com dl.google.com repo.clojars.org',
  gradle: 'plugins.gradle.org plugins-artifacts.gradle.org services.gradle.org downloads.gradle.org',
  ruby: 'rubygems.org index.rubygems.org',
  nuget: 'api.nuget.org globalcdn.nuget.org',
  php: 'repo.packagist.org packagist.org codeload.github.com',
  elixir: 'repo.hex.pm builds.hex.pm',
  dart: 'pub.dev',
  haskell: 'hackage.haskell.org',
  r: 'cran.r-project.org cloud.r-project.org',
  perl: 'www.cpan.org cpan.metacpan.org',
  mirrorsInChina: 'registry.npmmirror.com cdn.npmmirror.com goproxy.cn',
}

/** Each as `host:port`. */
export const WELL_KNOWN = Object.values(REGISTRIES)
  .flatMap((hosts) => hosts.split(' '))
  .flatMap((host) => [`${host}:443`, `${host}:80`])
