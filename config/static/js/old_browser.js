// Shows a notice in a browser that is too old for the site. It is ES5 and no module, so that every browser runs it.
// `:has()` is the newest thing that the site relies on: it came with iOS 15.4, Chrome 105 and Firefox 121.
if (!(window.CSS && CSS.supports && CSS.supports("selector(:has(*))"))) {
  document.getElementById("old-browser").removeAttribute("hidden");
}
