import { cancelConfirmation } from './confirmation.js';
import { currentToken, membership, typedToken } from './credentials.js';
import { dashboardView } from './dashboard.js';
import { byId, h, render } from './dom.js';
import { forgetEvents } from './events.js';
import { Feed } from './feed.js';
import { headerView } from './header.js';
import { forgetInvitation } from './invitation.js';
import { awaitOperator, joining, stopJoining } from './joining.js';
import { onRedraw } from './redraw.js';
import { complainOfLostToken, signInView } from './signin.js';
import { drawSteadily } from './steady.js';
import { language, loadTexts, text } from './texts.js';
import { second } from './time.js';
import { hideToast } from './toast.js';
import { verdictOf } from './verdict.js';

/** Exists while signed in. @type {Feed | null} */
let feed = null;

function draw() {
  document.documentElement.lang = language();
  document.title = feed ? `${verdictOf(feed).text} · Mimamori` : 'Mimamori';
  drawSteadily(() => render(byId('app'),
    headerView(feed && signOut, followLanguage),
    h('main', { tabindex: -1 }, feed ? dashboardView(feed) : signInView(signInWith, resume))));
}

function followLanguage() {
  feed?.refresh();
  draw();
}

/** Goes as far as what this browser holds will take it. */
function resume() {
  leave();
  if (currentToken()) {
    feed = new Feed(onRefused);
    feed.start();
    draw();
  } else if (membership.get()) {
    awaitOperator(resume);
  } else {
    showSignIn();
  }
}

function leave() {
  feed?.stop();
  feed = null;
  stopJoining();
  forgetEvents();
  forgetInvitation();
  cancelConfirmation();
  hideToast();
}

function showSignIn() {
  draw();
  byId('token').focus({ preventScroll: true });
}

/** @param {string} bearer */
function signInWith(bearer) {
  typedToken.set(bearer);
  resume();
}

function signOut() {
  typedToken.set('');
  membership.set(null);
  resume();
}

/** @param {Failure} failure */
function onRefused({ code }) {
  leave();
  if (typedToken.get()) {
    typedToken.set('');
    complainOfLostToken();
    showSignIn();
  } else if (code === 'pairing_pending') {
    // It has come back with a backup, and must be allowed again.
    membership.set({ tokens: membership.get()?.tokens ?? [], isAllowed: false });
    resume();
  } else {
    // Its tokens are kept: they count again if a damaged file of devices is put back.
    joining.complaint = () => text('join.removed');
    draw();
  }
}

await loadTexts();
onRedraw(draw);
addEventListener('hashchange', draw);
membership.watch(() => typedToken.get() || resume());
setInterval(() => document.hidden || draw(), second);
resume();
