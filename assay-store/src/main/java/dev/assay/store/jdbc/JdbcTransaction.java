package dev.assay.store.jdbc;

import dev.assay.project.Project;
import dev.assay.store.AnomalyLog;
import dev.assay.store.CheckLog;
import dev.assay.store.DeliveryLog;
import dev.assay.store.ItemLog;
import dev.assay.store.MarkLog;
import dev.assay.store.MeasurementLog;
import dev.assay.store.MetricLog;
import dev.assay.store.ProfileLog;
import dev.assay.store.ResultLog;
import dev.assay.store.ScanLog;
import dev.assay.store.ScheduleLog;
import dev.assay.store.TokenLog;
import dev.assay.store.Transaction;
import java.time.Instant;

/** The store's parts over one open transaction. */
record JdbcTransaction(Sql sql) implements Transaction {
    @Override
    public CheckLog checks() {
        return new JdbcCheckLog(sql);
    }

    @Override
    public ScanLog scans() {
        return new JdbcScanLog(sql);
    }

    @Override
    public ResultLog results() {
        return new JdbcResultLog(sql);
    }

    @Override
    public MeasurementLog measurements() {
        return new JdbcMeasurementLog(sql);
    }

    @Override
    public ItemLog items() {
        return new JdbcItemLog(sql);
    }

    @Override
    public AnomalyLog anomalies() {
        return new JdbcAnomalyLog(sql);
    }

    @Override
    public DeliveryLog deliveries() {
        return new JdbcDeliveryLog(sql);
    }

    @Override
    public MarkLog marks() {
        return new JdbcMarkLog(sql);
    }

    @Override
    public MetricLog metrics() {
        return new JdbcMetricLog(sql);
    }

    @Override
    public ProfileLog profiles() {
        return new JdbcProfileLog(sql);
    }

    @Override
    public TokenLog tokens() {
        return new JdbcTokenLog(sql);
    }

    @Override
    public ScheduleLog schedules() {
        return new JdbcScheduleLog(sql);
    }

    @Override
    public void obeyMasks(Project project) {
        new KeptValues(sql).obey(project);
    }

    @Override
    public Pruned prune(Instant before) {
        new JdbcDeliveryLog(sql).prune(before);
        new JdbcMarkLog(sql).prune(before);
        new JdbcMetricLog(sql).prune(before);
        new JdbcProfileLog(sql).prune(before);
        return new Pruned(
                new JdbcMeasurementLog(sql).prune(before),
                new JdbcScanLog(sql).prune(before),
                new JdbcAnomalyLog(sql).prune(before));
    }
}
