// Types for the tag in React's JSX and in Vue's templates. The build appends them to
// dist/garapon-sim.d.ts. They import nothing from React or Vue, so they compile without either.
import type { GaraponSim, GaraponSimReactProps, GaraponSimVueProps } from './index.ts';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'garapon-sim': Omit<IntrinsicElements['div' & keyof IntrinsicElements], 'ref'> &
        GaraponSimReactProps;
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    'garapon-sim': new () => GaraponSim & { $props: GaraponSimVueProps };
  }
}
