version: 2
updates:
  - package-ecosystem: pip
    directories: [/, /conf]
    schedule: { interval: monthly }
    groups:
      python: { patterns: ["*"] }
  - package-ecosystem: deno
    directory: /conf
    schedule: { interval: monthly }
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
