package fifteen.server.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;

import fifteen.server.cluster.LeasedStore.Term;
import fifteen.server.room.Club;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.Leases;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Says where a room runs, and loads it here if it runs nowhere. Its methods block. */
final class Placement {
  sealed interface Place {}

  record Here() implements Place {}

  record Nowhere() implements Place {}

  record At(Leases.Holder holder) implements Place {}

  private static final int LOCKS = 256;

  private final Node node;
  private final LeasedStore store;
  private final Leases leases;

  /** Loading a room, asking it and handing it over never overlap. */
  private final List<Object> locks = Stream.generate(Object::new).limit(LOCKS).toList();

  Placement(Node node, LeasedStore store, Leases leases) {
    this.node = node;
    this.store = store;
    this.leases = leases;
  }

  Place find(String code) {
    return find(code, code);
  }

  /** If the room is loaded now, its memory is counted against {@code maker}. */
  Place find(String code, String maker) {
    Term term = store.requireTerm();
    if (term.held().contains(code) && node.hub().runs(code)) {
      return new Here();
    }
    synchronized (lockFor(code)) {
      while (!term.held().contains(code)) {
        Optional<Leases.Lease> lease = leases.find(code);
        if (lease.isEmpty()) {
          return new Nowhere();
        }
        Leases.Holder holder = lease.get().holder();
        if (holder != null && holder.epoch() != term.epoch()) {
          return new At(holder);
        }
        if (leases.claim(code, term.epoch()) && term.held().add(code)) {
          load(code, maker, term);
        }
      }
      boolean runs = node.hub().runs(code);
      store.requireTerm(term);
      return runs ? new Here() : new Nowhere();
    }
  }

  /** The room cannot be handed over between finding it here and asking it. */
  <T> CompletableFuture<List<T>> answer(
      String code,
      Request<T> request,
      Function<Leases.Holder, CompletableFuture<List<T>>> ifElsewhere) {
    Term term = store.requireTerm();
    synchronized (lockFor(code)) {
      Place place = find(code);
      if (place instanceof At at) {
        return ifElsewhere.apply(at.holder());
      }
      CompletableFuture<List<T>> answers =
          place instanceof Here ? request.answer(node) : completedFuture(List.of());
      // A room that was dropped meanwhile must not pass for one that does not exist.
      store.requireTerm(term);
      return answers;
    }
  }

  /** Loads rooms that no node has run for that long, so that they too are listed, and lapse. */
  void loadUnheld(Duration atLeast, int limit) {
    leases.unheld(atLeast, limit).forEach(this::find);
  }

  /** Returns once every room that this node has claimed is in its hub. */
  void awaitLoads() {
    for (Object lock : locks) {
      synchronized (lock) {
        store.requireTerm();
      }
    }
  }

  List<String> handOver(Request.HandOver request) {
    Term term = store.requireTerm();
    synchronized (lockFor(request.code())) {
      List<String> maker = request.answer(node).join();
      if (!maker.isEmpty()) {
        term.held().remove(request.code());
        leases.free(request.code(), term.epoch());
      }
      return maker;
    }
  }

  private void load(String code, String maker, Term term) {
    Optional<SavedRoom> saved;
    try {
      saved = store.room(code);
      saved.ifPresentOrElse(
          room -> store.assign(code, room.state().ownership()), () -> passOver(code));
    } catch (RuntimeException e) {
      term.held().remove(code);
      throw e;
    }
    if (saved.isEmpty()) {
      return;
    }
    node.hub().takeOver(saved.get(), maker, () -> store.requireTerm(term));
    Club club = saved.get().state().ownership().club();
    if (club != null) {
      node.refresh(club.id());
    }
  }

  /** A room that cannot be read is kept, since a later release may have written it. */
  private void passOver(String code) {
    if (leases.hasRoom(code)) {
      leases.setClubRoom(code, null);
    } else {
      store.forgetRoom(code);
    }
  }

  private Object lockFor(String code) {
    return locks.get(Math.floorMod(code.hashCode(), LOCKS));
  }
}
