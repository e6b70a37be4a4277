// The element as one classic script, which needs no other file. It exports nothing, so it adds no global.

import './element.js';
