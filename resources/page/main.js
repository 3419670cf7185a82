import { token } from './api.js';
import { cancelConfirmation } from './confirmation.js';
import { dashboardView } from './dashboard.js';
import { byId, h, render } from './dom.js';
import { forgetEvents } from './events.js';
import { Feed } from './feed.js';
import { headerView } from './header.js';
import { onRedraw } from './redraw.js';
import { complainOfLostToken, signInView } from './signin.js';
import { language, loadTexts } from './texts.js';
import { second } from './time.js';
import { hideToast } from './toast.js';
import { verdictOf } from './verdict.js';

/** Exists while signed in. @type {Feed | null} */
let feed = null;

function draw() {
  document.documentElement.lang = language();
  document.title = feed ? `${verdictOf(feed).text} · Mimamori` : 'Mimamori';
  render(byId('app'),
    headerView(feed && signOut, followLanguage),
    h('main', { tabindex: -1 }, feed ? dashboardView(feed) : signInView(signIn)));
}

function followLanguage() {
  feed?.refresh();
  draw();
}

/** @param {string} bearer */
function signIn(bearer) {
  token.set(bearer);
  feed = new Feed(() => {
    complainOfLostToken();
    signOut();
  });
  feed.start();
  draw();
}

function signOut() {
  token.set('');
  feed?.stop();
  feed = null;
  forgetEvents();
  cancelConfirmation();
  hideToast();
  draw();
  byId('token').focus();
}

await loadTexts();
onRedraw(draw);
addEventListener('hashchange', draw);
setInterval(() => document.hidden || draw(), second);
if (token.get())
  signIn(token.get());
else
  signOut();
