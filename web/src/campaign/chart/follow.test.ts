import { expect, test } from 'vitest';
import { fitting, lookingAt, middleOf } from '../../ui/map/camera';
import { type Focus, follow } from './follow';
import { extentOf } from '../../ui/map/geometry';

const viewport = { width: 600, height: 600 };
const focus: Focus = { scene: 'ashore', subject: extentOf([[0, 0]], 1000), setting: extentOf([[0, 0]], 9000) };
const ideal = fitting(focus.setting, viewport);

test('the camera keeps still while the action is well in view', () => {
  expect(follow(focus, lookingAt([2000, 0], ideal.k, viewport), viewport, false)).toBeNull();
});

test('the camera closes in from afar, unless the player put it there', () => {
  const afar = lookingAt([0, 0], ideal.k / 4, viewport);
  expect(follow(focus, afar, viewport, false)).toEqual(ideal);
  expect(follow(focus, afar, viewport, true)).toBeNull();
});

test("action out of sight is fetched back at the player's own zoom", () => {
  const camera = follow(focus, lookingAt([30_000, 0], 0.1, viewport), viewport, true);
  expect(camera?.k).toBe(0.1);
  expect(camera && middleOf(camera, viewport)).toEqual([0, 0]);
});
