// The tag in React's JSX and in Vue's templates. The build adds this to dist/garapon-sim.d.ts. It
// names nothing of either, so that it also compiles where they are not installed.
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
