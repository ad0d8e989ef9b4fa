import { expect, test } from 'vitest';
import { expectAccessible } from './support/audit';
import { commission, expectTab, introduce, linkFor } from './support/company';
import { button, press } from './support/play';
import { phone, setStage } from './support/stage';

const publicUrl = 'https://leeward.invalid';
const { server, visit } = setStage('--public-url', publicUrl);

test('on an exposed server only the host’s key begins a game, and a guest sees only their own seats', async () => {
  const key = server.newHostKey();
  const guest = await visit(phone, '/#/host/not-the-key');
  expect(await guest.getByRole('alert').innerText()).toContain('not the host’s key');
  await expectAccessible(guest);

  const host = await visit({}, `/#/host/${key}`);
  await host.getByRole('link', { name: 'Fight with friends' }).click();
  await button(host, 'Write the commissions').click();
  expect(await commission(host, 'french').getByRole('textbox').inputValue()).toContain(`${publicUrl}/#/seat/`);

  await guest.goto(server.url + (await linkFor(host, 'french')));
  await introduce(guest, 'Haub');
  await expectTab(guest, /^Your turn/);
  await press(guest.getByRole('link', { name: 'Leeward' }));
  await guest.getByText('Seats at this table are by invitation.').waitFor();
  await guest.getByRole('heading', { name: 'A game waits for you' }).waitFor();

  await guest.getByLabel('The host’s link or key').fill(`${publicUrl}/#/host/${key}`);
  await guest.keyboard.press('Enter');
  await guest.getByRole('link', { name: 'Commissions' }).waitFor();
});
