package predictorder.analyzer.browser.page;

import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.LinkedHashMap;
import java.util.Map;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.web.fetch.Network;

/**
 * Images, style sheets and frames. Each arrives at an unknown time before {@code load}, but gets a task of its own only
 * if something listens, so that twenty images do not race each other for nothing.
 */
final class PageResources {
    private final Page page;
    private final Run run;
    private final Map<Element, Request> requests = new LinkedHashMap<>();

    private static final class Request {
        final String url;

        @NotCompared(WITHIN_TASK)
        final transient long task;

        final boolean beforeParsingEnded;
        boolean watched;

        Request(String url, long task, boolean beforeParsingEnded) {
            this.url = url;
            this.task = task;
            this.beforeParsingEnded = beforeParsingEnded;
        }
    }

    PageResources(Page page) {
        this.page = page;
        this.run = page.realm.run;
    }

    static boolean isStyleSheet(Element element) {
        return element.is("link") && "stylesheet".equalsIgnoreCase(element.attribute("rel"));
    }

    /** An element of unknown kind that is given a source counts as an image. */
    void request(Element element) {
        boolean loads = element.is("img")
                || element.is("")
                || ((element.is("iframe") || isStyleSheet(element)) && element.isConnected());
        String url = element.attribute(element.is("link") ? "href" : "src");
        if (loads && element.is("iframe")) {
            run.guess(Phrase.of("page.guess-frame"));
        }
        Request known = requests.get(element);
        if (!loads || url == null || (known != null && known.url.equals(url))) {
            return;
        }
        requests.put(element, new Request(url, page.loop.taskNumber(), page.lifecycle.isParsing()));
        page.lifecycle.slowDown();
        watch(element);
    }

    void watch(Element element) {
        Request request = requests.get(element);
        if (request == null
                || request.watched
                || (element.listeners("load").isEmpty()
                        && element.listeners("error").isEmpty())) {
            return;
        }
        request.watched = true;
        String name = Marks.excerpt(request.url);
        if (request.task != page.loop.taskNumber() && hasArrived(request, name)) {
            return;
        }
        page.lifecycle.block();
        Job arrival = Job.of(run, "page.label-resource", () -> {
            if (requests.get(element) == request) {
                boolean found = request.url.startsWith("data:image/")
                        || Network.of(page.realm).hasImage(request.url);
                element.fire(found ? "load" : "error");
            }
            page.lifecycle.unblock();
        });
        new TaskSource(page.loop, TaskKind.NETWORK).queue(arrival, "browser.network-queued");
    }

    /** Whether a listener that is added in a later task than the request has missed the file's arrival. */
    private boolean hasArrived(Request request, String name) {
        return (request.beforeParsingEnded && page.lifecycle.hasLoaded())
                || !run.chooser.either(
                        Condition.Kind.TIMING,
                        Phrase.of("page.when-still-loading", name),
                        Phrase.of("page.when-arrived", name),
                        run.here());
    }
}
