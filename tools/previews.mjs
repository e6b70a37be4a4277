// Open Graph tags, from which a chat or a social site makes a link's preview.

import { cpSync } from 'node:fs';

/** Where dist/ will be served. Many sites show a picture only if its address is whole. */
export const SITE = process.env.SITE_URL?.replace(/(?<=.)\/*$/, '/') ?? '';

export function writePicture() {
  cpSync('docs/screenshot.png', 'dist/preview.png');
}

/** The tags of a page. Its title and description are already escaped, and `root` leads from it to dist/. */
export function previewTags({ title, description, root }) {
  const properties = {
    type: 'website',
    site_name: 'Pathplay',
    title,
    description,
    image: `${SITE || root}preview.png`,
    'image:alt': 'The Pathplay playground',
  };
  return [
    ...Object.entries(properties).map(([name, content]) => `<meta property="og:${name}" content="${content}">`),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join('\n');
}

/** A Vite plugin that gives each HTML page the tags for its own title and description. */
export const previews = {
  name: 'previews',
  transformIndexHtml(html, { path }) {
    const title = /<title>(.*?)<\/title>/s.exec(html)?.[1];
    const description = /<meta\s+name="description"\s+content="(.*?)"/s.exec(html)?.[1];
    if (!title || !description) throw new Error(`${path} needs a <title> and a <meta name="description">.`);
    return html.replace('</head>', (end) => `${previewTags({ title, description, root: './' })}\n${end}`);
  },
};
