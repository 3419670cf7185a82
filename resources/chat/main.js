import { drawComposer } from './composer.js';
import { byId } from './dom.js';
import { drawDoor } from './door.js';
import { drawHeader } from './header.js';
import { membership } from './membership.js';
import { presence } from './presence.js';
import { drawWith, redraw } from './redraw.js';
import { drawSidebar } from './sidebar.js';
import { whenChangedElsewhere } from './storage.js';
import { ignoreStrayTaps } from './taps.js';
import { language } from './texts.js';
import { threads } from './threads.js';
import { drawTranscript } from './transcript.js';
import { fitAboveKeyboard } from './viewport.js';

const isInside = () => membership.standing() === 'member' && !presence.wasAskedToExit();

document.documentElement.lang = language;
ignoreStrayTaps();
fitAboveKeyboard();

drawWith(() => {
  byId('app').hidden = !isInside();
  drawDoor(!isInside());
  if (isInside())
    [drawTranscript, drawSidebar, drawHeader, drawComposer].forEach(draw => draw());
});

membership.watch(() => {
  presence.stop();
  if (isInside()) {
    presence.start({ onReachable: threads.resumeAll, onObstacleGone: threads.forgetTrouble, onExit: threads.stopAll });
    threads.catchUp();
  }
});

whenChangedElsewhere(() => {
  if (isInside())
    threads.catchUp();
  redraw();
});

document.addEventListener('visibilitychange', () => !document.hidden && isInside() && presence.readAgents());
