package predictorder.analyzer.browser.window;

import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.value.Value;

/** The event target behind the global object. */
public final class Window extends GlobalTarget {
    final WindowHost host;

    /** Makes the realm's global object a window. */
    public Window(BrowserLoop loop, WindowHost host) {
        super(loop);
        this.host = host;

        WindowMembers members = new WindowMembers(this);
        members.install();
        realm.global.setPrototype(new WindowPrototype(this, members));
    }

    @Override
    protected void listenersChanged(String type) {
        host.listenersChanged(this, type);
    }

    public Value origin() {
        return Location.of(this).get("origin");
    }

    @Override
    protected boolean isTopLevel() {
        return true;
    }

    public void navigate(String url) {
        Location.of(this).navigate(url, false);
    }
}
