// Every page is a static shell, so one build works at any path on any host.
export const prerender = true;
export const ssr = false;
export const trailingSlash = 'always';
