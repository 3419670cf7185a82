// Views describe elements, and render() changes only what differs. An element that stays keeps its focus,
// its selection and what was typed into it. A string can only ever become a text node.

const svgTags = new Set(['svg', 'path']);

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const rendered = new WeakMap();

/**
 * A child is recognised by its `key`, or else by its place among the arguments.
 * @param {string} tag
 * @param {Props} props Attributes, and handlers such as `onclick`.
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Element} root @param {...(Child | Child[])} children */
export function render(root, ...children) {
  const fallbacks = [];
  for (let each = document.activeElement; each instanceof HTMLElement; each = each.parentElement) {
    if (each === document.activeElement || each.hasAttribute('tabindex'))
      fallbacks.push(each);
  }
  updateChildren(root, children);
  // Moving an element takes its focus away. If it is gone, the section that held it stands in.
  if (document.activeElement === document.body)
    fallbacks.find(each => each.isConnected)?.focus({ preventScroll: true });
}

/** @param {Element} parent @param {View['children']} children */
function updateChildren(parent, children) {
  const unused = new Set(parent.childNodes);
  const byKey = new Map([...unused].map(node => [rendered.get(node)?.key, node]));
  const nodes = children.flatMap((slot, place) => [slot].flat().flatMap((child, index) => {
    if (!child)
      return [];
    const position = `${place}.${index}`;
    const key = typeof child === 'string' ? position : `${child.tag} ${child.props.key ?? position}`;
    const node = byKey.get(key) ?? create(child);
    unused.delete(node);
    update(node, child, key);
    return [node];
  }));
  unused.forEach(node => node.remove());
  arrange(parent, nodes);
}

/** @param {View | string} view @returns {ChildNode} */
function create(view) {
  if (typeof view === 'string')
    return document.createTextNode('');
  return svgTags.has(view.tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', view.tag)
    : document.createElement(view.tag);
}

/** @param {ChildNode} node @param {View | string} view @param {string} key */
function update(node, view, key) {
  const before = rendered.get(node)?.props ?? {};
  rendered.set(node, { key, props: typeof view === 'string' ? {} : view.props });
  if (typeof view === 'string') {
    if (node.textContent !== view)
      node.textContent = view;
    return;
  }
  const element = /** @type {Element} */ (node);
  for (const name of Object.keys({ ...before, ...view.props })) {
    const value = view.props[name];
    if (name === 'key' || value === before[name])
      continue;
    if (name.startsWith('on'))
      Reflect.set(element, name, value);
    else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else
      element.setAttribute(name, String(value));
  }
  updateChildren(element, view.children);
}

/** @param {Element} parent @param {ChildNode[]} nodes */
function arrange(parent, nodes) {
  let next = parent.firstChild;
  for (const node of nodes) {
    // Move a sinking row rather than all that overtake it, or the browser would scroll after it.
    if (next?.nextSibling === node) {
      next.remove();
      next = node;
    }
    if (next === node)
      next = node.nextSibling;
    else
      parent.insertBefore(node, next);
  }
}
