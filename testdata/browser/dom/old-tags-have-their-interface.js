// Obsolete tags are no unknown elements.
for (const tag of ['center', 'marquee', 'frameset', 'ruby', 'xmp', 'blink']) console.log(document.createElement(tag).constructor.name);
