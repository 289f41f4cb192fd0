/** Made by `build/icons.ts`. */
declare module 'lucide-static/icons/*.svg.svelte' {
  const icon: import('svelte').Component;
  export default icon;
}
