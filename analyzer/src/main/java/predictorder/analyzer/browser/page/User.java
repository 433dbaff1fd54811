package predictorder.analyzer.browser.page;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.dom.Mouse;
import predictorder.analyzer.browser.loop.BrowserTiming;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.Listener;

/** The person at the mouse, who makes the clicks that were asked for and does nothing else. */
final class User {
    private final Page page;
    private final Run run;
    private int clicks;
    private @Nullable Mouse mouse;

    @NotCompared(REPORTS)
    private final transient Set<EventTarget> listening = new LinkedHashSet<>();

    User(Page page) {
        this.page = page;
        this.run = page.realm.run;
    }

    void awaitNextClick() {
        if (clicks < page.files.clicks.size()) {
            String selector = page.files.clicks.get(clicks++);
            run.site = null;
            run.assume(Phrase.of("page.assume-user-waits"));
            new TaskSource(page.loop, TaskKind.PRESS)
                    .queue(action("page.label-click", selector, () -> press(selector)), "page.click-awaited");
        }
    }

    private void press(String selector) {
        page.lifecycle.finishUnwatched();
        Mouse used = mouse != null ? mouse : new Mouse(page.document());
        mouse = used;
        used.press(selector);
        Runnable release = () -> {
            used.release();
            awaitNextClick();
        };
        if (page.loop.hasWork()) {
            new TaskSource(page.loop, TaskKind.RELEASE)
                    .queue(action("page.label-release", selector, release), "page.release-awaited");
        } else {
            // No other task can run between press and release, so one task does both.
            run.clock.allow(BrowserTiming.PRESS);
            release.run();
        }
    }

    private Job action(String label, String selector, Runnable work) {
        return new Job(run, label, null) {
            @Override
            protected void execute() {
                work.run();
            }

            @Override
            public Phrase label() {
                return Phrase.of(label, selector);
            }
        };
    }

    void noteListeners(EventTarget target) {
        listening.add(target);
    }

    /** Leaves a fact about each click listener that was never called. */
    void noteUnusedListeners() {
        for (EventTarget target : listening) {
            for (Listener listener : target.listeners("click")) {
                if (!listener.wasCalled()) {
                    run.log.fact(
                            "click-listener",
                            target instanceof Element element ? element.selector() : "body",
                            listener.site);
                }
            }
        }
    }
}
