import { createContext } from 'preact';

/** Set while the next click on the map is to point at it. */
export const PointingContext = createContext<{ stop: () => void } | null>(null);
