#include "server/store/postgres/postgres_store.h"

#include <stdlib.h>

#include "server/base/clock.h"
#include "server/base/complaint.h"
#include "server/base/worker.h"
#include "server/store/postgres/ordering.h"
#include "server/store/postgres/reading.h"
#include "server/store/postgres/schema.h"
#include "server/store/postgres/writing.h"

enum { REDIAL_INTERVAL = 200 * MILLISECOND };

/* A try at a new connection. It runs on a worker, so that meanwhile requests fail at once. */
typedef struct Redial {
    Job job;
    StoreOptions options;
    Connection *connection;
    Fault fault;
} Redial;

typedef struct PostgresStore {
    Store store;
    Connection *connection; /* NULL from its loss until a redial succeeds */
    Trip *trip;             /* that is away, or NULL */
    Writing writing;
    Ordering ordering;
    Reading reading;
    SchemaCheck check;
    bool is_sick; /* the last checkup failed */
    Worker *dialer;
    Redial redial;
    bool is_dialing;
    Microseconds last_dial;
    Fault last_complaint;
} PostgresStore;

static PostgresStore *own(Store *store) {
    return CONTAINER_OF(store, PostgresStore, store);
}

/* Tells the operator of a fault once, however many requests meet it. */
static void complain_once(PostgresStore *self, const Fault *fault) {
    if (strcmp(fault->text, self->last_complaint.text) != 0) {
        self->last_complaint = *fault;
        complain("the database failed: %s.", fault->text);
    }
}

static bool dial(Job *job) {
    Redial *redial = CONTAINER_OF(job, Redial, job);
    redial->connection = schema_connect(&redial->options, false, &redial->fault);
    return true;
}

static void finish_dialing(Job *job) {
    PostgresStore *self = CONTAINER_OF(job, PostgresStore, redial.job);
    self->is_dialing = false;
    self->connection = self->redial.connection;
    self->redial.connection = NULL;
    if (self->connection != NULL) {
        self->store.generation++;
        self->is_sick = false;
        self->last_complaint = (Fault){0};
        complain("the database works again.");
    } else if (self->redial.fault.text[0] != '\0') {
        complain_once(self, &self->redial.fault);
    }
}

static void keep_dialing(PostgresStore *self) {
    if (self->is_dialing) {
        worker_collect(self->dialer);
    } else if (clock_now() - self->last_dial >= REDIAL_INTERVAL) {
        self->is_dialing = true;
        self->last_dial = clock_now();
        worker_submit(self->dialer, &self->redial.job);
    }
}

static void hang_up(PostgresStore *self, const Fault *fault) {
    complain_once(self, fault);
    connection_close(self->connection);
    self->connection = NULL;
    self->store.is_holding = false;
    keep_dialing(self);
}

static void finish_trip(PostgresStore *self) {
    const Trip *trip = self->trip;
    bool has_failed = pipeline_has_failed(self->connection);
    writing_finish(&self->writing, trip->changes);
    if (has_failed) {
        complain_once(self, connection_fault(self->connection));
    }
    for (const Read *read = trip->reads; read != NULL; read = read->next) {
        if (read->status == STORE_DAMAGED) {
            complain_once(self,
                          &(Fault){"a game's row is damaged, or some of its turns are missing"});
        }
    }
    self->is_sick = trip->is_checkup ? has_failed : self->is_sick;
    self->store.is_holding = pipeline_is_in_transaction(self->connection);
    self->trip = NULL;
}

/* An idle connection is read too, so that its end is noticed before a trip needs it. */
static bool receive(Store *store, bool is_ready) {
    PostgresStore *self = own(store);
    if (self->connection == NULL) {
        keep_dialing(self);
        return false;
    }
    bool is_back = pipeline_receive(self->connection, is_ready) && self->trip != NULL;
    if (is_back) {
        finish_trip(self);
    }
    if (connection_is_lost(self->connection)) {
        hang_up(self, connection_fault(self->connection));
    } else if (is_back && self->check.is_wrong) {
        hang_up(self, &self->check.fault);
    }
    return is_back;
}

static bool send_trip(Store *store, Trip *trip) {
    PostgresStore *self = own(store);
    Connection *connection = self->connection;
    for (Change *change = trip->changes; change != NULL; change = change->next) {
        change->status = STORE_UNAVAILABLE;
    }
    for (Read *read = trip->reads; read != NULL; read = read->next) {
        read->status = STORE_UNAVAILABLE;
    }
    for (Order *order = trip->orders; order != NULL; order = order->next) {
        order->status = STORE_UNAVAILABLE;
    }
    if (connection == NULL) {
        return true;
    }
    self->trip = trip;
    self->check = (SchemaCheck){.options = &self->redial.options};
    Runner *runner = ordering_begin(&self->ordering, connection);
    writing_add(&self->writing, connection, runner, trip->changes, pipeline_open(connection));
    ordering_add(&self->ordering, trip->orders);
    if (trip->is_checkup) {
        schema_add_check(connection, &self->check);
        writing_add_sweep(connection, trip);
    }
    reading_add(&self->reading, connection, trip->reads);
    pipeline_send(connection);
    return receive(store, false);
}

static struct pollfd poll_for(const Store *store) {
    const PostgresStore *self = CONTAINER_OF(store, const PostgresStore, store);
    return self->connection != NULL
               ? pipeline_poll(self->connection)
               : (struct pollfd){.fd = worker_descriptor(self->dialer), .events = POLLIN};
}

static bool is_healthy(Store *store) {
    const PostgresStore *self = own(store);
    return self->connection != NULL && !self->is_sick;
}

static bool close_store(Store *store) {
    PostgresStore *self = own(store);
    worker_free(self->dialer);
    connection_close(self->connection);
    writing_free(&self->writing);
    ordering_free(&self->ordering);
    reading_free(&self->reading);
    free(self);
    return true;
}

static const StoreDriver DRIVER = {
    .fair_load = 256,
    .send = send_trip,
    .is_healthy = is_healthy,
    .close = close_store,
    .poll = poll_for,
    .receive = receive,
};

static bool start(PostgresStore *self, Fault *fault) {
    self->connection = schema_connect(&self->redial.options, !self->redial.options.is_guest, fault);
    if (self->connection == NULL) {
        return false;
    }
    if (!connection_script(self->connection, "SELECT max(serial) FROM games")) {
        *fault = *connection_fault(self->connection);
        return false;
    }
    self->store.last_serial = rows_integer(connection_rows(self->connection), 0, 0);
    *fault = (Fault){"there are too few threads, descriptors or bytes of memory"};
    return (self->dialer = worker_new()) != NULL;
}

Store *postgres_store_open(const StoreOptions *options) {
    PostgresStore *self = malloc(sizeof *self);
    if (self == NULL) {
        complain("there is not enough memory to start.");
        return NULL;
    }
    *self = (PostgresStore){
        .store.driver = &DRIVER,
        .redial = {.job = {.advance = dial, .finish = finish_dialing}, .options = *options}};
    Fault fault;
    if (!start(self, &fault)) {
        complain("cannot use the PostgreSQL database: %s.", fault.text);
        close_store(&self->store);
        return NULL;
    }
    return &self->store;
}
