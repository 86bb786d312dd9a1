import { expose } from 'comlink'
import { roles } from './roles'

expose(roles)
