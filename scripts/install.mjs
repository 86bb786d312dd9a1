// node scripts/install.mjs [folder]
// Installs a folder's packages, unless those of its lock file are there already.
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const folder = join(import.meta.dirname, '..', process.argv[2] ?? '.')
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {})

const wanted = packagesIn(join(folder, 'package-lock.json'))
const installed = packagesIn(join(folder, 'node_modules', '.package-lock.json'))
const isMissing = ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version

if (Object.entries(wanted).some(isMissing))
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: 'inherit' })
