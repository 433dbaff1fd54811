package predictorder.analyzer.node.net;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.OtherProcesses;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.fetch.Network;

/** The program's own listening ports, and what the run has decided about the world beyond them. */
public final class NetworkMap {
    final Io io;
    private final Map<String, Server> servers = new LinkedHashMap<>();

    /** Ports that the program has listened on. Once it closes one, no other process is taken to listen there. */
    private final Set<String> ownPorts = new LinkedHashSet<>();

    private final Map<String, Value> assignedPorts = new LinkedHashMap<>();

    private NetworkMap(Io io) {
        this.io = io;
    }

    public static NetworkMap of(Io io) {
        return io.realm.part(NetworkMap.class, realm -> new NetworkMap(io));
    }

    /** The port that the system picks when the program asks for port 0. Its text tells it from the others. */
    Value assignPort() {
        String name = assignedPorts.isEmpty() ? "port" : "port " + (assignedPorts.size() + 1);
        Value port = Unknown.integer(io.realm, name, 1024, 65_535);
        assignedPorts.put(port.toText(), port);
        return port;
    }

    /** The port that the system picked, of which this is the marked text; else null. */
    public static @Nullable Value assignedPort(Realm realm, String text) {
        NetworkMap map = realm.findPart(NetworkMap.class);
        return map == null ? null : map.assignedPorts.get(text);
    }

    /** Returns false if the port is taken. */
    boolean bind(Address address, Server server) {
        if (!assignedPorts.containsKey(address.portKey())) {
            io.realm.run.assume(Phrase.of("io.assume-port-free", Marks.excerpt(address.portKey())));
        }
        OtherProcesses.of(io).noteSharedUse();
        Network.of(io.realm).noteListening();
        ownPorts.add(address.portKey());
        return servers.putIfAbsent(address.portKey(), server) == null;
    }

    void unbind(Address address) {
        servers.remove(address.portKey());
    }

    /** Whether the address is one that the program listens on, or did. */
    public boolean isOwn(Address address) {
        return Address.isLocal(address.host()) && ownPorts.contains(address.portKey());
    }

    @Nullable
    Server serverAt(Address address) {
        return servers.get(address.portKey());
    }

    /** Whether something outside the program answers there. That is a choice each time. */
    boolean isReachable(String target) {
        return Network.of(io.realm).reaches(target);
    }

    /** {@code dns.lookup}: the sink gets the address and its family. An IP address needs only a tick. */
    void lookUp(String host, ResultSink sink) {
        lookUp(host, true, sink);
    }

    /** A lookup that the program does not notice takes no time of its own; the caller adds that to a later step. */
    void lookUp(String host, boolean noticed, ResultSink sink) {
        int family = Address.family(host);
        if (family != 0) {
            io.jobs.tick("io.label-lookup", () -> sink.succeed(JsString.of(host), JsNumber.of(family)));
            return;
        }
        boolean local = Address.isLocal(host);
        boolean found = local || !sink.isObserved() || isReachable(host);
        Job answer = io.jobs.create("io.label-lookup", () -> {
            if (found) {
                String shown = Marks.excerpt(host);
                sink.succeed(
                        Unknown.of(io.realm, UnknownType.STRING, "address of " + shown),
                        Unknown.integer(io.realm, "IP version of " + shown, 4, 6));
            } else {
                sink.fail(Errno.ENOTFOUND.networkError(io, "getaddrinfo", host).put("hostname", io.realm.text(host)));
            }
        });
        if (noticed) {
            io.loop.poll().submit(answer, local ? Latency.pool(1) : Latency.unbounded(1));
        } else {
            io.loop.poll().submitUnnoticed(answer);
        }
    }

    /** The error of a call that names an address. Which IP address a name stands for is unknown. */
    Value failure(Errno errno, String syscall, Address address) {
        String host = address.needsLookup() ? Marks.unknown("address of " + address.host()) : address.host();
        return errno.networkError(io, syscall, new Address(host, address.port()).text())
                .put("address", io.realm.text(host))
                .put("port", address.port());
    }
}
