import { useState } from 'preact/hooks';

/** One of a few settings, kept between visits where the browser allows storage. */
export function useRememberedChoice<Setting extends string>(
  name: string,
  settings: readonly Setting[],
  usual: Setting,
): [Setting, (setting: Setting) => void] {
  const key = `leeward.${name}`;
  const [chosen, choose] = useState(() => {
    try {
      return settings.find((setting) => setting === localStorage.getItem(key)) ?? usual;
    } catch {
      return usual;
    }
  });
  const remember = (setting: Setting) => {
    choose(setting);
    try {
      localStorage.setItem(key, setting);
    } catch {
      // The setting still holds for this visit.
    }
  };
  return [chosen, remember];
}

/** A switch that is off until it is first thrown. */
export function useRemembered(name: string): [boolean, (on: boolean) => void] {
  const [setting, remember] = useRememberedChoice(name, ['on', 'off'], 'off');
  return [setting === 'on', (on) => remember(on ? 'on' : 'off')];
}
