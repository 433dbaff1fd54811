package predictorder.analyzer.node;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.events.TargetLimits;
import predictorder.analyzer.node.http.LocalFetch;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.net.NetworkMap;
import predictorder.analyzer.node.process.NodeProcess;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.fetch.Exchange;
import predictorder.analyzer.web.fetch.LocalServers;
import predictorder.analyzer.web.host.WebHost;

/** How the web APIs print, fail and wait on Node. */
final class NodeWebHost implements WebHost, LocalServers {
    private final NodeLoop loop;
    private final NodeProcess process;

    NodeWebHost(NodeLoop loop, NodeProcess process) {
        this.loop = loop;
        this.process = process;
    }

    @Override
    public void print(Stream stream, String line) {
        process.println(stream, line);
    }

    @Override
    public Value streamObject(Stream stream) {
        return process.object().get(stream == Stream.STDOUT ? "stdout" : "stderr");
    }

    @Override
    public @Nullable Value assignedPort(String text) {
        return NetworkMap.assignedPort(loop.realm(), text);
    }

    @Override
    public void warn(String message) {
        process.emitWarning(NodeErrors.named(loop.realm(), "Warning", message));
    }

    /** If the listener throws, the event's other listeners still run, and a tick throws the exception again. */
    @Override
    public void invokeListener(Runnable call) {
        try {
            call.run();
        } catch (Thrown thrown) {
            loop.nextTick(Job.of(loop.realm().run, "process.label-rethrow", () -> {
                throw thrown;
            }));
        }
    }

    @Override
    public Mailbox openMailbox(boolean broadcast) {
        return new Port(loop.poll().ports().open());
    }

    @Override
    public void awaitNetwork(Job reply) {
        loop.poll().submit(reply, Latency.unbounded(2));
    }

    @Override
    public boolean serve(Exchange exchange) {
        return LocalFetch.serve(loop.realm(), exchange);
    }

    @Override
    public void awaitBody(Job read) {
        loop.nextTick(read);
    }

    @Override
    public void nextTick(Job job, String rule) {
        loop.nextTick(job, rule);
    }

    @Override
    public void setImmediate(Job job) {
        loop.addImmediate(job);
    }

    @Override
    public void listenerAdded(JsObject target, String type) {
        TargetLimits.check(loop.realm(), (EventTarget) target, type);
    }

    @Override
    public void listenerIgnored(JsObject target, Value type, Value listener) {
        String message = "addEventListener called with " + listener.toText() + " which has no effect.";
        JsObject warning = NodeErrors.named(loop.realm(), "AddEventListenerArgumentTypeWarning", message);
        process.emitWarning(warning.put("target", target).put("type", type));
    }

    @Override
    public void completeInterface(String name, JsObject prototype) {
        ClassCatalog.complete(loop.realm(), name, prototype);
    }

    private final class Port implements Mailbox {
        private final int number;
        private boolean alive;

        Port(int number) {
            this.number = number;
        }

        @Override
        public void post(Job delivery) {
            loop.poll().ports().post(number, delivery);
        }

        @Override
        public int rank() {
            return number;
        }

        @Override
        public boolean isDelivering() {
            return loop.poll().ports().isVisiting(number);
        }

        @Override
        public void keepAlive(boolean value) {
            if (alive != value) {
                alive = value;
                loop.countHandle(value ? 1 : -1);
            }
        }

        @Override
        public void close(Job closed) {
            keepAlive(false);
            loop.addClosing(closed);
        }
    }
}
