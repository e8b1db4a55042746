// Steps through a report's trace. Without it, and on paper, every move and the whole tree show.
/* global document */
'use strict';
(() => {
  const section = document.getElementById('trace');
  const controls = section.querySelector('.controls');
  if (!controls) {
    return;
  }
  const slider = controls.querySelector('input');
  const rows = [...section.querySelectorAll('tbody tr')];
  const layers = [...section.querySelectorAll('[data-move]')];
  let current = 0;

  function mark(element, move) {
    element.classList.toggle('now', move === current);
    element.classList.toggle('later', move > current);
  }

  // Only the box scrolls, so that the buttons stay under the pointer.
  function bringIntoSight(element, box) {
    const inner = element.getBoundingClientRect();
    const outer = box.getBoundingClientRect();
    if (inner.top < outer.top + 40 || inner.bottom > outer.bottom) {
      box.scrollTop += inner.top - outer.top - outer.height / 2;
    }
    if (inner.width < outer.width && (inner.left < outer.left || inner.right > outer.right)) {
      box.scrollLeft += inner.left - outer.left - outer.width / 2;
    }
  }

  function show(move) {
    current = Math.max(0, Math.min(rows.length - 1, move));
    rows.forEach(mark);
    layers.forEach((layer) => mark(layer, Number(layer.dataset.move)));
    slider.value = current + 1;
    controls.querySelector('output').textContent = `${current + 1} / ${rows.length}`;
    bringIntoSight(rows[current], section.querySelector('.scroll'));
    const newest = section.querySelector('.tree .now rect');
    if (newest) {
      bringIntoSight(newest, section.querySelector('.tree'));
    }
  }

  const targets = { first: () => 0, back: () => current - 1, next: () => current + 1, last: () => rows.length };
  const keys = { ArrowLeft: targets.back, ArrowRight: targets.next };
  for (const button of controls.querySelectorAll('button')) {
    button.addEventListener('click', () => show(targets[button.dataset.go]()));
  }
  slider.addEventListener('input', () => show(slider.value - 1));
  document.addEventListener('keydown', (event) => {
    const { top, bottom } = section.getBoundingClientRect();
    const isInSight = top < document.documentElement.clientHeight && bottom > 0;
    if (keys[event.key] && isInSight && !(event.altKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      show(keys[event.key]());
    }
  });
  controls.hidden = false;
  section.classList.add('stepping');
  show(0);
})();
