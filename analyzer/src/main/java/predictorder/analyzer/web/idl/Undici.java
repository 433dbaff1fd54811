package predictorder.analyzer.web.idl;

import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Realm;

/** The library behind Node's {@code fetch}, and from Node 22 its {@code MessageEvent}. Loading it delays timers. */
public final class Undici {
    /** Loading took 25 to 45 ms of processor time on Node 20 to 26. */
    private static final int LOADING = 3 * Clock.WARM_UP;

    private Undici(Realm realm) {
        realm.run.clock.allow(LOADING);
    }

    /** Lets the time for loading pass, once in a run. */
    public static void load(Realm realm) {
        if (realm.run.runtime.isNode()) {
            realm.part(Undici.class, Undici::new);
        }
    }
}
